import { notify } from '../../state/notices';
import { permissionsOf } from '../../state/permissions';
import type { Session } from '../../state/session';
import { saveDiver } from './divers';

export function SaveDiver({ session }: { session: Session }) {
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
