import { isBlank } from '../../common/names';
import type { Game } from '../api/types';
import { setupOf, startGame } from '../state/setup';
import { useSubmission } from '../ui/submission';

export function PlayAgain({ game }: { game: Game }) {
  const name = isBlank(game.playerName) ? undefined : game.playerName;
  const { form } = useSubmission({}, () => startGame(setupOf(game), name));
  return (
    <form {...form}>
      <button class="primary">{game.seats ? 'Rematch' : 'Play again'}</button>
    </form>
  );
}
