import { useLayoutEffect } from 'preact/hooks';
import { SignedInAs } from '../account/sign-out';
import { serverAddress, SITE_TITLE } from '../site';
import { LOBBY_LINK } from '../state/route';
import { storage } from '../state/storage';
import { Icon } from './icon';

export function SiteHeader() {
  return (
    <header class="site-header">
      <a class="brand" href={LOBBY_LINK}>
        <img src="icon.svg" alt="" width="32" height="32" />
        {SITE_TITLE}
      </a>
      <SignedInAs />
      <a class="manual" href={serverAddress('docs/')}>
        Swagger UI
      </a>
      <ThemeSwitch />
    </header>
  );
}

function ThemeSwitch() {
  const theme = storage.theme.read();
  const isDark = theme ? theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  const other = isDark ? 'light' : 'dark';
  useLayoutEffect(() => {
    document.documentElement.style.colorScheme = theme;
  }, [theme]);
  const flip = () => storage.theme.write(other);
  return (
    <button class="round" aria-label={`Switch to the ${other} theme`} onClick={flip}>
      <Icon name={other} />
    </button>
  );
}
