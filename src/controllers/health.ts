import { Get, Route, SuccessResponse, Tags } from '@tsoa/runtime';
import type { Health } from '../contract/common';
import { ParlorController } from './controller';
import { Unlimited } from './policy';

@Route()
@Tags('Operations')
export class HealthController extends ParlorController {
  /**
   * Responds as long as the process runs, whatever the state of its database.
   *
   * @summary Check that the server is alive
   */
  @Get('healthz')
  @Unlimited()
  @SuccessResponse(200, 'It is.')
  checkHealth(): Health {
    return { status: 'ok' };
  }

  /**
   * Responds with 200 if the database can be read, and with 503 if it cannot.
   *
   * @summary Check that the server can serve games
   */
  @Get('readyz')
  @Unlimited()
  @SuccessResponse(200, 'It can.')
  checkReadiness(): Promise<Health> {
    return this.services.readiness();
  }
}
