import { useEffect, useState } from 'preact/hooks';
import { signIn, signOut, signUp, tokenIn } from '../api/account';
import { hasStatus, inWords, ServerError } from '../api/http';
import { confirm, notify } from '../state/notices';
import { storage } from '../state/storage';
import { Copyable } from '../ui/copyable';
import { Field } from '../ui/field';
import { Panel } from '../ui/panel';
import { useSubmission } from '../ui/submission';

export function Account() {
  const token = storage.token.read();
  return <Panel title="Your player">{token ? <SignedIn token={token} /> : <SignInForms />}</Panel>;
}

function SignedIn({ token }: { token: string }) {
  const player = storage.player.read();
  // Release 1.0.0 kept a token without its player.
  useEffect(() => {
    if (player) return;
    signIn(token).catch((error: unknown) => hasStatus(error, 401) || notify(inWords(error)));
  }, [token]);

  async function leave() {
    const text = 'Your games stay on the server, but only your token opens them. Copy it first.';
    if (await confirm({ title: 'Sign out?', text, action: 'Sign out' })) signOut();
  }

  return (
    <>
      <p>
        Signed in as <bdi>{player?.name}</bdi>. Enter your token on another device to find your
        games and divers there.
      </p>
      <details>
        <summary>Show your token</summary>
        <Copyable text={token} what="token" />
      </details>
      <button class="small" onClick={() => void leave()}>
        Sign out
      </button>
    </>
  );
}

const SignInForms = () => (
  <>
    <p class="quiet">With a token, the games that you start are listed on any device.</p>
    <div class="fields sign-in">
      <OneFieldForm label="New player" field="name" action="Make a token" send={signUp} />
      <OneFieldForm label="Token" field="token" action="Sign in" send={enterToken} />
    </div>
  </>
);

async function enterToken(pasted: string) {
  await signIn(tokenIn(pasted)).catch((error: unknown) => {
    const message = 'The server does not know this token. Check that you copied all of it.';
    if (!hasStatus(error, 401)) throw error;
    throw new ServerError(401, { errors: [{ field: 'token', message }] });
  });
}

interface FormProps {
  label: string;
  field: string;
  action: string;
  send: (text: string) => Promise<void>;
}

function OneFieldForm({ label, field, action, send }: FormProps) {
  const [text, setText] = useState('');
  const { errors, form } = useSubmission({ [field]: `The ${field}` }, () => send(text.trim()));
  return (
    <form {...form}>
      <Field label={label} error={errors[field]}>
        {(control) => (
          <div class="choices">
            <input
              {...control}
              value={text}
              placeholder={field === 'name' ? 'A name' : 'If you have one'}
              autocomplete="off"
              autocapitalize="off"
              onInput={(event) => setText(event.currentTarget.value)}
            />
            <button>{action}</button>
          </div>
        )}
      </Field>
    </form>
  );
}
