import { checkSession } from '../support/curl-session';

test('the quickstart wins or saves each game, with the responses shown', () =>
  checkSession('docs/quickstart.md'));
