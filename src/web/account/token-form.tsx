import { useState } from 'preact/hooks';
import { playerWith, signIn, tokenIn } from '../api/account';
import { hasStatus } from '../api/http';
import { reopen } from '../state/route';
import { account } from '../state/sign-in';
import { storage } from '../state/storage';
import { Copyable } from '../ui/copyable';
import { faultIn, TextField } from '../ui/fields';
import { useSubmission } from '../ui/submission';
import { mayReplaceWith } from './sign-out';

/** Why the token's player does not belong here. */
export type Objection = (token: string) => Promise<string | undefined>;

interface Typed {
  text: string;
  /** The field in which it was typed. */
  field: string;
  isRemembered: boolean;
  objection?: Objection;
}

export async function signInWith({ text, field, isRemembered, objection }: Typed): Promise<void> {
  const token = tokenIn(text);
  const player = await playerWith(token).catch((error: unknown) => {
    if (!hasStatus(error, 401)) throw error;
    throw faultIn(field, 'The server does not know this token. Check each character of it.');
  });
  const fault = await objection?.(token);
  if (fault) throw faultIn(field, fault);
  if (!(await mayReplaceWith(token, isRemembered))) return;
  signIn(token, { ...player, hasCopy: true }, isRemembered);
  reopen();
}

export const RememberMe = (props: { value: boolean; onChange: (value: boolean) => void }) => (
  <label>
    <input
      type="checkbox"
      checked={props.value}
      onChange={(event) => props.onChange(event.currentTarget.checked)}
    />{' '}
    Remember me on this computer
  </label>
);

export function TokenForm({ label, objection }: { label: string; objection?: Objection }) {
  const [text, setText] = useState('');
  const [isRemembered, setRemembered] = useState(false);
  const { errors, form } = useSubmission({ token: 'The token' }, () =>
    signInWith({ text, field: 'token', isRemembered, objection }),
  );
  if (account.value) {
    return <p class="quiet">To use a token, first sign out of this site.</p>;
  }
  return (
    <form {...form} class="token-form">
      <TextField label={label} error={errors.token} value={text} onChange={setText} />
      <RememberMe value={isRemembered} onChange={setRemembered} />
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
