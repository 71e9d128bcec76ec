import { withFilePicker } from './file-picker';
import type { Fields, System, Wrapper } from './system';
import { textAnswers } from './text-answer';

const withLinks: Wrapper<object> = (Topbar, { React: { createElement: h } }) =>
  function Links(props) {
    const link = (href: string, text: string) => h('a', { href }, text);
    // The bar is hidden, but stays, since it is what turns dark mode on.
    return h(
      'nav',
      { className: 'links wrapper' },
      link(new URL('.', import.meta.url).href, 'Play page'),
      link('../openapi.client.json', 'Spec for client generators'),
      h(Topbar, props),
    );
  };

type Credentials = Record<string, { value?: string }>;

/** A token is often copied with its quotes, or with the rest of its header. */
const withBareToken = (authorize: (given: Credentials) => unknown) => (given: Credentials) => {
  const pasted = given.token?.value ?? '';
  const value = /token_\w+/.exec(pasted)?.[0] ?? pasted;
  return authorize({ token: { ...given.token, value } });
};

/** A terminal can show a stream as it comes, so its line has `-N` and no time limit. */
const withLiveCurl: Wrapper<{ request: Fields }> = (Curl, { React: { createElement: h } }) =>
  function LiveCurl(props) {
    const url = new URL(props.request.get('url') as string, location.href);
    if (!url.pathname.endsWith('/stream')) return h(Curl, props);
    const line = `curl -N '${url.origin}${url.pathname.replaceAll("'", '%27')}'`;
    return h(
      'div',
      { className: 'curl-command' },
      h('h4', null, 'To follow it live'),
      h('pre', { className: 'curl microlight' }, line),
    );
  };

const parlorPlugin = (system: System) => ({
  wrapComponents: {
    Topbar: withLinks,
    RequestBody: withFilePicker,
    curl: withLiveCurl,
    ...textAnswers(system),
  },
  statePlugins: { auth: { wrapActions: { authorize: withBareToken } } },
});

// The page's own script takes it from here, once everything has loaded.
Object.assign(globalThis, { parlorPlugin });
