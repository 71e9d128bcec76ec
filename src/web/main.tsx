import { Fragment, render, type ComponentChild } from 'preact';
import { followAccount } from './account/site-account';
import { CHALLENGE_PAGES } from './challenges/pages';
import { Lobby } from './lobby/lobby';
import { Play } from './play/play';
import { Watch } from './play/watch';
import { Join } from './seats/join';
import { HAS_ACCOUNTS } from './site';
import { route } from './state/route';
import { signOuts } from './state/sign-in';
import { ConfirmDialog, Toasts } from './ui/notices';
import { SiteHeader } from './ui/site-header';
import { ignoreStrayClicks } from './ui/stray-clicks';

const PAGES = new Map<string, (argument: string) => ComponentChild>([
  ['join', (link) => <Join way="invite" link={link} />],
  ['table', (link) => <Join way="table" link={link} />],
  ['new', (setup) => <Lobby sharedSetup={setup} />],
  ['play', (id) => <Play id={id} />],
  ['watch', (watchId) => <Watch watchId={watchId} />],
  ...CHALLENGE_PAGES,
]);

ignoreStrayClicks();
void (HAS_ACCOUNTS ? followAccount() : Promise.resolve()).then(() =>
  render(<App />, document.body),
);

function App() {
  const place = route.value;
  return (
    <>
      <SiteHeader />
      <Toasts />
      <Fragment key={signOuts.value}>
        <Fragment key={place}>{PAGES.get(place.page)?.(place.argument) ?? <Lobby />}</Fragment>
      </Fragment>
      <ConfirmDialog />
    </>
  );
}
