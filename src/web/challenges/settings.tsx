import { useDraft } from '../state/drafts';
import { notify } from '../state/notices';
import { LOBBY_LINK } from '../state/route';
import { faultIn, TextField } from '../ui/fields';
import { Panel } from '../ui/panel';
import { useSubmission } from '../ui/submission';
import { confirmed } from '../ui/task';
import { challenges, type Challenge } from './api';
import { asLocalTime, ClosingField, closingIn } from './closing-field';
import { forgetTokens } from './tokens';

const LABELS = { title: 'The title', closesAt: 'The closing time' };

export function Settings({ challenge, onChange }: { challenge: Challenge; onChange: () => void }) {
  const { id, status, closesAt } = challenge;
  const [edits, edit, discard] = useDraft<{ title?: string; closes?: string }>(
    `settings ${id}`,
    {},
  );
  const { title = challenge.title, closes = asLocalTime(closesAt) } = edits;
  const { errors, form } = useSubmission(LABELS, async (): Promise<void> => {
    if (!title.trim()) throw faultIn('title', 'Give the challenge a title.');
    const closing = closingIn(form.ref.current);
    await challenges.edit(id, { title, closesAt: edits.closes ? closing : undefined });
    discard();
    notify('Saved.');
    onChange();
  });

  const close = confirmed(
    {
      title: 'Close this challenge?',
      text: `${challenge.pairingSystem ? 'Games in play end with no result.' : 'Rounds in play end as they stand, and rounds not begun count as 0.'} Anyone with the link can then see every game. It cannot be opened again.`,
      action: 'Close challenge',
    },
    () => challenges.close(id).then(onChange),
  );
  const remove = confirmed(
    {
      title: 'Delete this challenge?',
      text: 'Its leaderboard and grade sheet will be gone for good, so download them first. Its games stay with their players.',
      action: 'Delete challenge',
    },
    async () => {
      await challenges.delete(id);
      forgetTokens(id);
      location.assign(LOBBY_LINK);
    },
  );

  return (
    <Panel title="Settings">
      <form {...form}>
        <TextField
          label="Title"
          error={errors.title}
          value={title}
          onChange={(title) => edit({ ...edits, title })}
        />
        {status === 'open' && (
          <ClosingField
            value={closes}
            error={errors.closesAt}
            onChange={(closes) => edit({ ...edits, closes })}
          />
        )}
        <button class="small">Save</button>
      </form>
      <div class="choices">
        {status === 'open' && <button onClick={close}>Close now</button>}
        <button onClick={remove}>Delete</button>
      </div>
    </Panel>
  );
}
