import type { Game } from '../api/types';
import { download } from '../ui/download';
import { Panel } from '../ui/panel';
import { showFailure } from '../ui/task';

interface Props {
  /** What the file is named after. */
  title: string;
  fetchReplay: () => Promise<Blob>;
}

export function ReplayPanel({ title, fetchReplay }: Props) {
  const save = async () => download(title, 'replay.json', await fetchReplay());
  return (
    <Panel title="Replay" note="opens in any lobby">
      <button class="small" onClick={() => void save().catch(showFailure)}>
        Download replay
      </button>
    </Panel>
  );
}

export const ReplayToCome = ({ game }: { game: Game }) => (
  <Panel title="Replay">
    <p class="quiet">
      You can download it when the {game.challenge ? 'challenge closes' : 'game ends'}. Until then,
      it would give away what is hidden.
    </p>
  </Panel>
);
