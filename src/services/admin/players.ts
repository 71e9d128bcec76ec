import { quote } from '../../common/fault';
import { looks, nearestName } from '../../common/names';
import type { Credentials } from '../../contract/players';
import { Validator } from '../../json-schema/validator';
import type { Change, Store, StoredPlayer } from '../../store/store';
import { SERVER } from '../caller';
import { idMistake } from '../id-mistakes';
import { isId, newId, sha256 } from '../ids';
import type { PlayerService } from '../players';
import { invalidField, Problem } from '../problem';

const NAMESAKES_LISTED = 10;

const checkName = new Validator().checkFor({ type: 'string', format: 'name' });

function validName(name: string): string {
  const [fault] = checkName(name, 'The name');
  if (fault) throw invalidField('name', fault.message);
  return name.trim();
}

/** What an operator does to players, whom they know by id or name and not by token. */
export class PlayerAdmin {
  constructor(
    private readonly store: Store,
    private readonly players: PlayerService,
  ) {}

  create(name: string): Promise<Credentials> {
    return this.players.create(SERVER, { name: validName(name) });
  }

  async resetToken(idOrName: string): Promise<Credentials> {
    const { id, name } = await this.find(idOrName);
    const token = newId('token');
    await this.change({ type: 'resetToken', playerId: id, tokenHash: sha256(token) });
    return { id, name, token };
  }

  async rename(idOrName: string, newName: string): Promise<{ id: string; name: string }> {
    const name = validName(newName);
    const { id } = await this.find(idOrName);
    await this.change({ type: 'renamePlayer', playerId: id, name });
    return { id, name };
  }

  async find(idOrName: string): Promise<StoredPlayer> {
    const id = isId(idOrName) ? idOrName : await this.idOfName(idOrName);
    const player = await this.store.findPlayerById(id);
    if (player) return player;
    throw new Problem('not-found', idMistake(id, 'player') ?? 'No player has that id.');
  }

  private async idOfName(text: string): Promise<string> {
    const players = await this.store.playerNames();
    const exact = players.filter(({ name }) => name === text);
    const found =
      exact.length > 0 ? exact : players.filter(({ name }) => looks(name) === looks(text));
    if (found.length > 1) {
      const ids = found.slice(0, NAMESAKES_LISTED).map(({ id }) => id);
      const detail = `${found.length} players are named ${quote(text)}; use an id, such as ${ids.join(' or ')}.`;
      throw new Problem('invalid-request', detail);
    }
    if (found[0]) return found[0].id;
    if (/[a-z]+_[0-9a-f]{16}/.test(text)) {
      const detail =
        'That is not a whole id; give it alone, with nothing cut off and not in quotes.';
      throw new Problem('not-found', detail);
    }
    const nearest = nearestName(
      text,
      players.map(({ name }) => name),
    );
    const advice = nearest ? `; the nearest is ${quote(nearest)}` : '';
    throw new Problem('not-found', `No player has the id or name ${quote(text)}${advice}.`);
  }

  private async change(change: Change) {
    if ((await this.store.commit([change])) === 'committed') return;
    throw new Problem('not-found', 'That player has just been deleted.');
  }
}
