import { confirm } from '../state/notices';

const QUESTION = { title: 'Resign?', text: 'You leave the game, and lose it.', action: 'Resign' };

export const Resign = ({ play }: { play: (move: string) => void }) => (
  <button
    class="small"
    onClick={() => void confirm(QUESTION).then((isYes) => isYes && play('quit'))}
  >
    Resign
  </button>
);
