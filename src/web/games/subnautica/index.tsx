import { notify } from '../../state/notices';
import { permissionsOf } from '../../state/permissions';
import type { Session } from '../../state/session';
import type { GameUi } from '../game-ui';
import { Cover, Trophy } from './art';
import { SearchButtons, searchFor } from './biomes';
import { Crafting, mergesIn } from './crafting';
import { saveDiver } from './divers';
import { Ocean } from './ocean';
import { options } from './options';

export const subnautica: GameUi = {
  title: 'Subnautica',
  blurb: 'Comb the seabed, merge what you find, and build your way down to 1000 metres.',
  victory: 'You reached the deep!',
  confetti: '○',
  moveFor: searchFor,
  numberedMoves: mergesIn,
  keyHelp: [
    ['S', 'Search'],
    ['A S D F G', 'Search that biome, if there are any'],
    ['1 2 …', 'Make that merge'],
  ],
  options,
  Cover,
  Trophy,
  Board: Ocean,
  Controls: SearchButtons,
  Details: Crafting,
  Actions: SaveDiver,
};

function SaveDiver({ session }: { session: Session }) {
  if (session.game && !permissionsOf(session.game).isSaveable) return null;
  const save = () =>
    session.afterMoves(async (game) => {
      const diver = await saveDiver(game);
      if (!diver) return;
      notify(`Saved at ${diver.depth} m on turn ${game.turn}. Resume from the front page.`);
    });
  return (
    <button class="small" onClick={save}>
      Save diver
    </button>
  );
}
