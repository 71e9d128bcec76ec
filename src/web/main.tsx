import { render } from 'preact';
import { followAccount } from './account/site-account';
import { App } from './app';
import { HAS_ACCOUNTS } from './site';
import { ignoreStrayClicks } from './ui/stray-clicks';

ignoreStrayClicks();
void (HAS_ACCOUNTS ? followAccount() : Promise.resolve()).then(() =>
  render(<App />, document.body),
);
