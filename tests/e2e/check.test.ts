import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../support/cleanup';
import { startParlor } from '../support/parlor';
import { runParlor } from '../support/processes';
import { BOOK } from '../support/samples';

async function checkAndUpload(text) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'book.csv'), text);
  const run = runParlor(['check', 'book.csv'], { cwd });
  const { body } = await (await startParlor()).post('/v1/recipe-books', text);
  const code = await run.exited;
  expect(readdirSync(cwd)).toEqual(['book.csv']);
  return { ...run, code, upload: body };
}

test('a sound book gets the id that its upload gets', async () => {
  const { code, stdout, upload } = await checkAndUpload(BOOK);
  expect([code, stdout]).toEqual([0, `book.csv: recipe book ${upload.id}, 2 materials\n`]);
});

test('a faulty book gets the faults that its upload gets', async () => {
  const { code, stderr, upload } = await checkAndUpload(`${BOOK}Hose,advanced,Ore,Oar,0\n`);
  expect([code, stderr]).toEqual([1, `book.csv:3: ${upload.errors[0].message}\n`]);
});
