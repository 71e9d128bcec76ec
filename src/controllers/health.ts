import { Get, Route, SuccessResponse, Tags } from '@tsoa/runtime';
import type { Health } from '../contract/common';
import { ParlorController } from './controller';
import { Unlimited } from './policy';

@Route()
@Tags('Operations')
export class HealthController extends ParlorController {
  /**
   * Answers as long as the process runs, whatever the state of its database.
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
   * Answers 200 if the database does, and 503 if not.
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
