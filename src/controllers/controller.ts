import { Controller } from '@tsoa/runtime';
import type { Game } from '../contract/games';
import type { Services } from '../services';
import type { Caller } from '../services/caller';

/** Made anew for each request, so that two apps in one process share nothing. */
export abstract class ParlorController extends Controller {
  constructor(
    protected readonly services: Services,
    protected readonly caller: Caller,
  ) {
    super();
  }

  /** The caller of a route that takes `?wait=` for the replies of bots. */
  protected callerWaiting(botWaitSeconds?: number): Caller {
    return botWaitSeconds === undefined ? this.caller : { ...this.caller, botWaitSeconds };
  }

  /** Every list is read through this, so that large pages wait their turn and are charged for. */
  protected page<Page extends { items: unknown[] }>(limit: number, read: () => Promise<Page>) {
    return this.services.longWork.onPage(this.caller, limit, read);
  }

  /** For a new game or seat, once any bots ahead of its player have moved. */
  protected async createdGame(making: Game | Promise<Game>, caller = this.caller): Promise<Game> {
    return this.createdIn('games', this.services.botReplies.after(caller, await making));
  }

  protected async createdIn<Made extends { id: string }>(
    collection: string,
    making: Promise<Made>,
  ) {
    const made = await making;
    this.setStatus(201);
    this.setHeader('Location', `/v1/${collection}/${made.id}`);
    return made;
  }
}
