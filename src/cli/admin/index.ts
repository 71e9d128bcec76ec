import { Argument, Command, InvalidArgumentError, Option } from 'commander';
import type { Admin } from '../../services/admin';
import type { Deletion } from '../../services/admin/deletion';
import type { Filter, List } from '../../services/admin/reports';
import { PLAYER_ORDERS, PRUNABLE, type PlayerSearch, type Prunable } from '../../store/store';
import { examples } from '../examples';
import { contentSetting, databaseSetting, wholeNumber } from '../settings';
import { formatBytes, formatCounts, formatFields, formatTable } from './format';
import type * as Open from './open';

/** What a command found or did, for a script and for a person. */
interface Output {
  readonly json: object;
  readonly text: string;
  /** For standard error, in either form. */
  readonly note?: string;
  readonly isRefusal?: boolean;
}

type Action<Options> = (admin: Admin, options: Options, args: string[]) => Promise<Output>;

const PLAYER = "a player's id, or their name if nobody shares it";

/** The arguments of each command's example. */
const EXAMPLES = {
  usage: '--json',
  players: '--limit 10',
  games: '--kind pokemon --status playing --idle 7',
  divers: '--player Ada',
  uploads: '--limit 10',
  'create-player': 'Ada',
  'reset-token': 'Ada',
  rename: 'Ada "Ada L."',
  delete: 'Ada --yes',
  prune: 'games divers --older-than 90 --yes',
  vacuum: '--database-url /var/lib/parlor/parlor.db',
};

function days(text: string): number {
  if (/^\d{1,5}(\.\d+)?d?$/.test(text)) return parseFloat(text);
  throw new InvalidArgumentError('It must be a number of days, such as 30.');
}

const limit = () =>
  new Option('--limit <number>', 'how many to list').argParser(wholeNumber(1, 1e9)).default(100);

const yes = () =>
  new Option('--yes', 'really delete; without this flag, only report what would be deleted');

function listing<Column extends string>(
  list: List<Record<NoInfer<Column>, string | number | boolean | null>>,
  columns: Column[],
): Output {
  const note = list.more ? 'There are more; raise --limit to see them.' : undefined;
  return { json: list, text: formatTable(list.items, columns), note };
}

const fields = (json: object): Output => ({ json, text: formatFields(json) });

async function deleting(deletion: Deletion, confirmed = false): Promise<Output> {
  const counts = confirmed ? await deletion.carryOut() : deletion.counts;
  const what = [deletion.subject, formatCounts(counts)].filter(Boolean).join(': ');
  const json = { deleted: confirmed, ...counts };
  if (confirmed) return { json, text: `Deleted ${what}.` };
  const note = 'Nothing was deleted; add --yes to do it.';
  return { json, text: `This would delete ${what}.`, note, isRefusal: true };
}

/** `load` keeps the server's code out of the other commands' start-up. */
export function adminCommand(load: () => Promise<typeof Open>): Command {
  const parent = new Command('admin')
    .description("see and manage a server's players and data, even while it runs")
    .addHelpText('after', examples('admin usage', 'admin help games'))
    .addOption(databaseSetting())
    .addOption(contentSetting())
    .option('--json', 'print JSON, for scripts')
    .configureHelp({ showGlobalOptions: true });

  const command = <Options>(
    name: keyof typeof EXAMPLES,
    description: string,
    action: Action<Options>,
  ) => {
    const child = parent
      .command(name)
      .description(description)
      .addHelpText('after', examples(`admin ${name} ${EXAMPLES[name]}`));
    return child.action(async () => {
      const settings = parent.opts<Open.Target & { json?: boolean }>();
      const { withAdmin } = await load();
      const { json, text, note, isRefusal } = await withAdmin(settings, (admin) =>
        action(admin, child.opts() as Options, child.args),
      );
      console.log(settings.json ? JSON.stringify(json) : text);
      if (note) console.error(note);
      if (isRefusal) process.exitCode = 1;
    });
  };

  command('usage', 'count what is stored', async ({ reports }) => {
    const json = await reports.usage();
    const { kinds, ...totals } = json;
    const table = formatTable(kinds, ['kind', 'games', 'playing', 'ownerless', 'turns']);
    return { json, text: formatFields(totals) + (kinds.length > 0 ? `\n\n${table}` : '') };
  });

  command('players', 'list players', async ({ reports }, search: PlayerSearch) =>
    listing(await reports.players(search), [
      'id',
      'createdAt',
      'playedAt',
      'games',
      'turns',
      'divers',
      'name',
    ]),
  )
    .addOption(
      new Option('--sort <order>', 'the order of the list')
        .choices(PLAYER_ORDERS)
        .default('newest'),
    )
    .addOption(limit());

  command('games', 'list games, newest first', async ({ reports }, filter: Filter) =>
    listing(await reports.games(filter), [
      'id',
      'kind',
      'status',
      'turn',
      'updatedAt',
      'ownerId',
      'playerName',
    ]),
  )
    .option('--player <player>', `only those that this player owns: ${PLAYER}`)
    .option('--kind <kind>', 'only games of this kind')
    .addOption(
      new Option('--status <status>', 'only games with this status').choices([
        'playing',
        'won',
        'lost',
        'ended',
      ]),
    )
    .option('--label <label>', 'only games with this label')
    .option('--upload <id>', 'only games that use this recipe book or item bank')
    .option('--idle <days>', 'only games that have had no move for this many days', days)
    .addOption(limit());

  command('divers', 'list saved divers, newest first', async ({ reports }, filter: Filter) =>
    listing(await reports.divers(filter), ['id', 'depth', 'savedAt', 'ownerId', 'name']),
  )
    .option('--player <player>', `only those that this player owns: ${PLAYER}`)
    .option('--upload <id>', 'only divers that use this recipe book')
    .addOption(limit());

  command(
    'uploads',
    'list recipe books, item banks and Pokédexes, largest first',
    async ({ reports }, filter: Filter) =>
      listing(await reports.uploads(filter), [
        'id',
        'bytes',
        'games',
        'divers',
        'challenges',
        'uploadedAt',
        'builtIn',
      ]),
  ).addOption(limit());

  command(
    'create-player',
    'create a player, and show their token once',
    async ({ players }, _, [name = '']) => fields(await players.create(name)),
  ).argument('<name>', "the new player's name");

  command(
    'reset-token',
    'give a player a new token, and withdraw every other',
    async ({ players }, _, [player = '']) => fields(await players.resetToken(player)),
  ).argument('<player>', PLAYER);

  command('rename', "change a player's name", async ({ players }, _, [player = '', name = '']) =>
    fields(await players.rename(player, name)),
  )
    .argument('<player>', PLAYER)
    .argument('<name>', "the player's new name");

  command(
    'delete',
    'delete a game, a diver, a challenge, an upload, or a player with all that they own',
    async ({ deletions }, options: { yes?: boolean }, [id = '']) =>
      deleting(await deletions.of(id), options.yes),
  )
    .argument('<id>', "its id, a game's watchId, or a player's name")
    .addOption(yes());

  command(
    'prune',
    'delete closed challenges, idle games, ownerless divers and unused uploads',
    async ({ deletions }, options: { olderThan: number; yes?: boolean }, chosen) => {
      const subjects = chosen.length > 0 ? (chosen as Prunable[]) : PRUNABLE;
      return deleting(await deletions.ofOld(options.olderThan, subjects), options.yes);
    },
  )
    .addArgument(
      new Argument('[what...]', 'what to prune (all of these by default)').choices(PRUNABLE),
    )
    .requiredOption(
      '--older-than <days>',
      'prune only what was last closed, played, saved or uploaded over this many days ago',
      days,
    )
    .addOption(yes());

  command('vacuum', 'free the disk space of deleted records', async (admin) => {
    const json = await admin.vacuum();
    const text = `The database took ${formatBytes(json.bytesBefore)}, and now takes ${formatBytes(json.bytesAfter)}.`;
    return { json, text };
  });

  return parent;
}
