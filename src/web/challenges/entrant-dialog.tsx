import { useState } from 'preact/hooks';
import { notify } from '../state/notices';
import { Dialog } from '../ui/dialog';
import { TextField } from '../ui/fields';
import { useSubmission } from '../ui/submission';
import { confirmed } from '../ui/task';
import { challenges, type Entrant } from './api';
import { keepTokens } from './tokens';
import { nameOf } from './words';

interface Props {
  id: string;
  entrant: Entrant;
  onClose: () => void;
}

export const EntrantDialog = (props: Props) => (
  <Dialog title={nameOf(props.entrant)} onClose={props.onClose}>
    {(close) => <EntrantJobs {...props} onClose={close} />}
  </Dialog>
);

function EntrantJobs({ id, entrant, onClose }: Props) {
  const name = nameOf(entrant);
  const [text, setText] = useState(entrant.name ?? '');
  const { errors, form } = useSubmission({ name: 'The name' }, async () => {
    await challenges.rename(id, entrant.id, text.trim());
    onClose();
  });

  // The dialog closes on a failure too, since it would cover the notice.
  const replaceToken = confirmed(
    {
      title: `Give ${name} a new token?`,
      text: 'They type it to get back in, and their rounds are kept. The one that they have stops at once.',
      action: 'Make a new token',
    },
    async () => {
      onClose();
      keepTokens(id, [await challenges.replaceToken(id, entrant.id)]);
    },
  );
  const remove = confirmed(
    {
      title: `Remove ${name}?`,
      text: 'Their results leave the leaderboard and the grade sheet for good, and their player cannot enter again.',
      action: 'Remove',
    },
    async () => {
      await challenges.remove(id, entrant.id).finally(onClose);
      notify(`${name} is removed.`);
    },
  );

  return (
    <>
      <form {...form}>
        <TextField label="Name" error={errors.name} value={text} onChange={setText} />
        <button class="primary">Rename</button>
      </form>
      <div class="choices">
        {entrant.name !== undefined && (
          <button class="small" onClick={replaceToken}>
            New token
          </button>
        )}
        <button class="small" onClick={remove}>
          Remove
        </button>
        <button class="small" onClick={onClose}>
          Cancel
        </button>
      </div>
    </>
  );
}
