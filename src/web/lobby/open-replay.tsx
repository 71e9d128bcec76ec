import { useState } from 'preact/hooks';
import { api } from '../api/client';
import { hasStatus, inWords } from '../api/http';
import { playLink } from '../state/route';
import { FileField } from '../ui/fields';
import { Panel } from '../ui/panel';

export function OpenReplay() {
  const [error, setError] = useState<string>();

  async function open(file: File) {
    try {
      location.assign(playLink((await api.importReplay(file)).id));
    } catch (reason) {
      const fault = hasStatus(reason, 400) ? 'is not a replay' : 'cannot be opened';
      setError(`${file.name} ${fault}. ${inWords(reason)}`);
    }
  }

  return (
    <Panel title="Replays">
      <FileField
        label="Open a replay"
        help="It becomes a game of your own, to step through or play on from any turn."
        accept=".json,application/json"
        error={error}
        onChoose={open}
      />
    </Panel>
  );
}
