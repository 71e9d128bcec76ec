import { useState } from 'preact/hooks';
import { playerWith, signIn, tokenIn } from '../api/account';
import { hasStatus } from '../api/http';
import { reopen } from '../state/route';
import { storage } from '../state/storage';
import { Copyable } from '../ui/copyable';
import { faultIn, TextField } from '../ui/fields';
import { useSubmission } from '../ui/submission';
import { mayReplaceWith } from './sign-out';

interface Props {
  label: string;
  /** Why the token's player does not belong here. */
  objection?: (token: string) => Promise<string | undefined>;
}

export function TokenForm({ label, objection }: Props) {
  const [text, setText] = useState('');
  const [isRemembered, setRemembered] = useState(false);
  const { errors, form } = useSubmission({ token: 'The token' }, async () => {
    const token = tokenIn(text);
    const player = await playerWith(token).catch((error: unknown) => {
      if (!hasStatus(error, 401)) throw error;
      throw faultIn('token', 'The server does not know this token. Check each character of it.');
    });
    const fault = await objection?.(token);
    if (fault) throw faultIn('token', fault);
    if (!(await mayReplaceWith(token, isRemembered))) return;
    setText('');
    signIn(token, player, isRemembered);
    reopen();
  });
  return (
    <form {...form} class="token-form">
      <TextField label={label} error={errors.token} value={text} onChange={setText} />
      <label>
        <input
          type="checkbox"
          checked={isRemembered}
          onChange={(event) => setRemembered(event.currentTarget.checked)}
        />{' '}
        Remember me on this computer
      </label>
      <button class="primary">Sign in</button>
    </form>
  );
}

export function OwnToken({ summary }: { summary: string }) {
  const token = storage.token.read();
  if (!token) return null;
  return (
    <details>
      <summary>{summary}</summary>
      <Copyable text={token} what="token" />
    </details>
  );
}
