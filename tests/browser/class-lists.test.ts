import { organise } from '../support/challenges';
import { alerted, button, expectAccessible, overflow, press, sharedParlor } from './browser';
import { shown, SMALL, visitAs } from './classroom';

const parlor = sharedParlor();

const BOTH = ['Ada Quill', 'Bo Reed'];
const SORTABLE = ['Quill, Ada', 'Reed, Bo'];
const ASKS = [];
const lines = (...rows) => rows.join('\r\n');

const CANVAS = lines(
  'Student,ID,SIS User ID,SIS Login ID,Section,Essay (881),Current Grade',
  ',,,,,Manual Posting,',
  '    Points Possible,,,,,10.00,(read only)',
  '"Quill, Ada",11,s11,aquill,9B,9.50,A',
  '"Reed, Bo",12,s12,breed,9B,,',
  '"Student, Test",13,,5f2c9e,9B,,',
);
const GITHUB = lines(
  '"identifier","github_username","github_id","name"',
  '"Ada Quill","adaq","501","ada"',
  '"Bo Reed","","",""',
);
const TEAMS = lines(
  '1. Summary',
  'Meeting title\tYear 9, computing',
  'Start time\t"1/12/26, 9:00:02 AM"',
  '',
  '2. Participants',
  'Name\tFirst Join\tIn-Meeting Duration\tEmail\tRole',
  'Ms Fenn\t"1/12/26, 9:00:04 AM"\t50m\tf@x.test\tOrganizer',
  'Ada Quill\t"1/12/26, 9:01:10 AM"\t49m\ta@x.test\tAttendee',
  'Bo Reed\t"1/12/26, 9:02:31 AM"\t48m\tb@x.test\tPresenter',
  '',
  '3. In-Meeting Activities',
  'Name\tJoin Time\tDuration\tEmail\tRole',
  'Ada Quill\t"1/12/26, 9:01:10 AM"\t49m\ta@x.test\tAttendee',
);

const PASTES = {
  'a column': ['Name\r\n Ada Quill \r\n\r\n\u00a0\r\nBo  Reed\r\n', BOTH],
  'a column with a title': ['Class 9B\nStudents\nAda Quill\nBo Reed', BOTH],
  'surnames first': ['"Quill, Ada"\nReed, Bo', SORTABLE],
  'one name with a comma': ['Oak, Gary', ['Oak, Gary']],
  'a suffix': ['Reed, Bo, Jr.\nQuill, Ada', ['Reed, Bo, Jr.', 'Quill, Ada']],
  'a nickname': ['Ada "Q" Quill\n"Red" Reed', ['Ada "Q" Quill', '"Red" Reed']],
  'a numbered list': ['1. Ash\n2) Misty\n• Brock\n4.', ['Ash', 'Misty', 'Brock']],
  'one line': ['Ash, Misty, Brock', ['Ash', 'Misty', 'Brock']],
  'numbers alone': ['1001\n1002', ['1001', '1002']],
  'names and addresses': ['Ada Quill, a@x.test\nBo Reed, b@x.test', BOTH],
  'a register': ['Class 9B\t\nNo.\tName of student\n1\tAda Quill\n2\tBo Reed\n3\t\n\t', BOTH],
  'two pages': ['Name\tMark\nAda Quill\tB+\nName\tMark\nBo Reed\t85%', BOTH],
  'whole names beside surnames': ['Name,Surname\nAda Quill,Quill\nBo Reed,Reed', BOTH],
  'German Excel': ['sep=;\nName;Vorname;Note\nQuill;Ada;1,3\nReed;Bo;2,0', BOTH],
  'unknown headings': ['Nr\tUczeń\n1\tAda Quill\n2\tBo Reed', BOTH],
  Canvas: [CANVAS, SORTABLE],
  'Canvas, copied from a spreadsheet': ['Student\tID\nQuill, Ada\t11\nReed, Bo\t12', SORTABLE],
  Moodle: [
    lines(
      '"First name","Last name","ID number",Institution,"Email address","Quiz: One (Real)"',
      'Ada,Quill,,"Hill School",a@x.test,7.00',
      'Bo,Reed,,"Hill School",b@x.test,-',
    ),
    BOTH,
  ],
  'Google Classroom': [
    lines(
      'Last Name,First Name,Email Address,"Essay,\nsecond draft"',
      'Date,,,12-Jan-2026',
      'Points,,,100',
      'Quill,Ada,a@x.test,91',
      'Reed,Bo,b@x.test,',
    ),
    BOTH,
  ],
  'a gradebook in French': [
    lines(
      'Nom;Prénom;Courriel;Devoir',
      'Échéance;;;12 janv.',
      'Barème;;;20',
      'Quill;Ada;a@x.test;14',
      'Reed;Bo;b@x.test;',
    ),
    BOTH,
  ],
  'a gradebook in Polish': [
    lines('Uczeń,Adres,Ocena', 'Punkty,,10', 'Ada Quill,a@x.test,9', 'Bo Reed,b@x.test,7'),
    BOTH,
  ],
  'a mean under the ids': ['Name,Nr\nAda Quill,20417\nBo Reed,20533\nMittelwert,', BOTH],
  'few addresses': ['Name,E-mail\nAda Quill,\nBo Reed,b@x.test', BOTH],
  'roles, of which few are pupils': [
    lines(
      'Name,Role',
      'Ms Fenn,Lecturer',
      'Ada Quill,STUDENT',
      'Jo Quill,guardian',
      'Bo Reed,"Group leader, Student"',
      'Al Reed,guardian',
      'Mr Oak,Student teacher',
    ),
    BOTH,
  ],
  'roles in Swedish': ['Name,Roll\nMs Fenn,Lärare\nAda Quill,Elev\nBo Reed,elev', BOTH],
  'roles under another heading': ['Name,Kind\nAda Quill,Learner\nBo Reed,Learner\nJo,Coach', BOTH],
  'a title and a footer': ['Informatik 7c\nAda Quill\nBo Reed\nStand: 12.01.2026', BOTH],
  'a note under a table': ['First,Last,Mark\nAda,Quill,A\nBo,Reed,\nConfidential,,', BOTH],
  'numbered namesakes': ['Ada 1\nBo\nCy\nAda 2', ['Ada 1', 'Bo', 'Cy', 'Ada 2']],
  'printed pages': [
    'Hill School\nName\tMark\nAda Quill\tB\nHill School\nNAME\tMARK\nBo Reed\tA',
    BOTH,
  ],
  'a summary above the table': [
    lines(
      'Topic,Host,Participants',
      'Computing,Ms Fenn,3',
      '',
      'Name (original name),Email,Guest',
      'Ms Fenn (Host),f@x.test,No',
      'Ada Quill,,Yes',
      'Bo Reed,,Yes',
    ),
    BOTH,
  ],
  Teams: [TEAMS, BOTH],
  'GitHub Classroom before anyone has joined': [GITHUB.replace('"ada"', '""'), BOTH],
  'GitHub Classroom, with two columns of names': [GITHUB, ASKS],
  'an empty column of names': ['Student\tID\n\t11\n\t12', ASKS],
  'no headings': ['Ada,Quill,a@x.test', ASKS],
};

async function openRoster() {
  const organiser = await parlor.signUp('Teacher');
  const contest = await organise(organiser, { kind: 'subnautica', entry: 'roster' });
  const page = await visitAs(organiser, `/#organise/${contest.challenge.id}`, SMALL);
  return {
    page,
    paste: (text) => page.getByLabel('Names, one to a line').fill(text),
    choose: (buffer) =>
      page.getByLabel('Or a CSV file').setInputFiles({ name: '9B', mimeType: 'text/csv', buffer }),
    ticked: () => page.locator('.class-list tbody th:has(:checked) bdi').allTextContents(),
    entered: async () => (await contest.entrants()).map(({ name }) => name),
  };
}

test('a paste or a file starts from the right names, or asks', async () => {
  const { page, paste, choose, ticked } = await openRoster();
  for (const [shape, [text, names]] of Object.entries(PASTES)) {
    await paste(text);
    expect({ shape, names: await ticked() }).toEqual({ shape, names });
  }

  const text = 'Vorname;Nachname\r\nZoë;O’Neil\r\n';
  const utf16 = Buffer.from(`\ufeff${text}`, 'utf16le');
  for (const bytes of [
    Buffer.from(text),
    Buffer.from(`\ufeff${text}`),
    utf16,
    Buffer.from(utf16).swap16(),
    Buffer.from(text.replace('’', '\x92'), 'latin1'),
  ]) {
    await paste('');
    await choose(bytes);
    await shown(page, '1 name to add');
    expect(await ticked()).toEqual(['Zoë O’Neil']);
  }

  await choose(Buffer.from('PK\x03\x04\x14\x00\x06\x00'));
  await alerted(page, '9B is not text. Save it as CSV');
  await paste('Ada\n"Bo\nCy');
  await alerted(page, 'Line 2 opens a quote');
  await choose(Buffer.from('Ada\n'.repeat(2001)));
  await alerted(page, '2,000 lines at most');
});

test('the teacher chooses columns and rows, and a newer export adds only newcomers', async () => {
  const { page, paste, ticked, entered } = await openRoster();
  const tick = (name) => page.getByRole('checkbox', { name });
  await paste('Quill\tAda\taquill\nReed\tBo\tbreed\nFenn\tMs\tfenn\nKim\tLee\tlkim');
  await press(page, 'Add names');
  await alerted(page, 'Which columns make the name?');
  await tick('Column 2').check();
  await tick('Column 1').check();
  await tick('Ms Fenn').uncheck();
  await expectAccessible(page);
  expect(await overflow(page)).toBe(0);
  await page.reload();
  await press(page, 'Add 3 names');
  await shown(page, '3 new tokens');
  expect(await entered()).toEqual([...BOTH, 'Lee Kim']);

  await paste(`${CANVAS}\nLee Kim,14\nKim Lee,15\n"Oak, Cy",16\n"oak, cy",17`);
  await shown(page, '3 already entered');
  await press(page, 'Untick 1 repeat');
  expect(await ticked()).toEqual(['Kim Lee', 'Oak, Cy']);
  await button(page, 'Add 2 names').press('Enter');
  await shown(page, '5 new tokens');
  expect(await entered()).toEqual([...BOTH, 'Lee Kim', 'Kim Lee', 'Oak, Cy']);
});
