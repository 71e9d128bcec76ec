import { startParlor } from '../support/parlor';

test.each(['/healthz', '/readyz'])('%s says that all is well', async (path) => {
  const parlor = await startParlor();
  await parlor.get(path).expect(200, { status: 'ok' });
});
