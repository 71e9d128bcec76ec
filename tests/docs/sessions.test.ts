import { checkSession } from '../support/curl-session';

const PAGES = [
  'README.md',
  'docs/concepts.md',
  'docs/robotfindskitten.md',
  'docs/pokemon.md',
  'docs/subnautica.md',
  'docs/openapi.md',
  'docs/content.md',
  'docs/api.md',
  'docs/history.md',
  'docs/opponents.md',
];

test.each(PAGES)('the commands in %s get the responses shown', checkSession);
