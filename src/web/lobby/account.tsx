import { useEffect } from 'preact/hooks';
import { OwnToken, TokenForm } from '../account/token-form';
import { playerWith, signUp } from '../api/account';
import { hasStatus, inWords } from '../api/http';
import { useDraft } from '../state/drafts';
import { notify } from '../state/notices';
import { account, remember } from '../state/sign-in';
import { storage } from '../state/storage';
import { TextField } from '../ui/fields';
import { Panel } from '../ui/panel';
import { useSubmission } from '../ui/submission';

export function Account() {
  const token = storage.token.read();
  if (account.value) return null;
  return <Panel title="Your player">{token ? <SignedIn token={token} /> : <SignInForms />}</Panel>;
}

function SignedIn({ token }: { token: string }) {
  // Release 1.0.0 kept a token without its player.
  useEffect(() => {
    if (storage.player.read()) return;
    playerWith(token).then(
      (player) => storage.token.read() === token && remember({ token, player }),
      (error: unknown) => hasStatus(error, 401) || notify(inWords(error)),
    );
  }, [token]);

  return (
    <>
      <p>Enter your token on another device to find your games and divers there.</p>
      <OwnToken summary="Show your token" />
    </>
  );
}

const SignInForms = () => (
  <>
    <p class="quiet">With a token, the games that you start are listed on any device.</p>
    <div class="fields sign-in">
      <SignUpForm />
      <TokenForm label="Token" />
    </div>
  </>
);

function SignUpForm() {
  const [name, setName, discard] = useDraft('new player', '');
  const { errors, form } = useSubmission({ name: 'The name' }, () =>
    signUp(name.trim()).then(discard),
  );
  return (
    <form {...form} class="token-form">
      <TextField label="New player" error={errors.name} value={name} onChange={setName} />
      <button>Make a token</button>
    </form>
  );
}
