import { signOut } from '../api/account';
import { hasUnsavedTokens } from '../challenges/tokens';
import { confirm } from '../state/notices';
import { account, isSignedIn, remembered, signedIn } from '../state/sign-in';

/** Asks only where the browser may be the one place that a token is kept. */
async function mayForget({ token, player } = signedIn()): Promise<boolean> {
  if (!token) return true;
  const name = player?.name ?? 'the last player';
  const losses = [
    !player?.hasCopy &&
      `This browser will forget the token of ${name}, and nothing else opens their games and challenges. If it is not written down, cancel and copy it first, under “Show your token”.`,
    hasUnsavedTokens() &&
      'The roster’s new tokens cannot be shown again, so make sure that you have them.',
  ].filter(Boolean);
  const question = { title: `Sign ${name} out?`, text: losses.join(' '), action: 'Sign out' };
  return losses.length === 0 || confirm(question);
}

/** Whether a sign-in with `token` may take the place of whoever is signed in or remembered. */
export async function mayReplaceWith(token: string, isRemembered: boolean): Promise<boolean> {
  const own = signedIn();
  if (own.token !== token && !(await mayForget(own))) return false;
  const replacesAnother = isRemembered && ![token, own.token].includes(remembered().token);
  return !replacesAnother || mayForget(remembered());
}

export const SignOutButton = ({ class: size }: { class?: string }) =>
  account.value ? null : (
    <button class={size} onClick={() => void mayForget().then((isYes) => isYes && signOut())}>
      Done: sign out
    </button>
  );

export function SignedInAs() {
  const { player } = signedIn();
  if (!isSignedIn()) return null;
  return (
    <div class="signed-in">
      <p title={player?.name}>
        <span>Signed in as </span>
        <bdi>{player?.name}</bdi>
      </p>
      <SignOutButton class="small" />
    </div>
  );
}
