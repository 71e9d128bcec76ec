import { fetchMiddlewares, type Tsoa } from '@tsoa/runtime';
import type { Route } from '../api/route';

const METHODS = ['get', 'post', 'put', 'patch', 'delete'];
const PLACES = ['path', 'query', 'header', 'body'];
const SCALARS = ['string', 'boolean', 'integer', 'long', 'float', 'double', 'enum', 'refEnum'];

/** Fails the build for whatever tsoa accepts but Parlor would not carry out. */
export function checkControllers({ controllers, referenceTypeMap }: Tsoa.Metadata): void {
  const ids = new Set<string>();
  const faults = controllers.flatMap((controller) =>
    controller.methods.flatMap((method) => {
      const id = method.operationId ?? method.name;
      const repeated = ids.has(id) ? [`another operation has the id ${id}; rename one`] : [];
      ids.add(id);
      return [...repeated, ...faultsOf(method, controller)].map(
        (fault) => `${controller.name}.${method.name}: ${fault}.`,
      );
    }),
  );
  for (const [name, type] of Object.entries(referenceTypeMap)) {
    const fields = type.dataType === 'refObject' ? type.properties : [];
    for (const field of fields.filter((field) => field.type.dataType.startsWith('date'))) {
      faults.push(`${name}.${field.name}: JSON has no Date; use a string with @format date-time.`);
    }
  }
  refuse(faults);
}

/** tsoa leaves middleware out of its metadata, so this needs the controllers themselves. */
export function checkNoMiddlewares(routes: readonly Route[]): void {
  refuse(
    routes
      .filter(({ Controller, action }) => [Controller, action].flatMap(fetchMiddlewares).length > 0)
      .map(
        ({ Controller, action }) =>
          `${Controller.name}.${action.name}: @Middlewares would be skipped by every protocol ` +
          'but HTTP; declare a policy (src/api/policy.ts), or do the work in the service.',
      ),
  );
}

function* faultsOf(method: Tsoa.Method, controller: Tsoa.Controller): Generator<string> {
  if (!METHODS.includes(method.method)) yield `the server handles ${method.method} by itself`;
  if (method.isHidden) yield '@Hidden leaves it out of the spec, by which requests are checked';
  if (method.produces ?? controller.produces) yield 'use @Text or @Csv in place of @Produces';
  for (const [name, scopes] of method.security.flatMap((way) => Object.entries(way))) {
    if (name !== 'token' || scopes.length > 0) yield "the only security is @Security('token')";
  }
  for (const { in: place, name, type } of method.parameters) {
    if (!PLACES.includes(place)) {
      yield `${name} must come by @Path, @Query, @Header or @Body, which every protocol has`;
    } else if (place !== 'body' && !isReadable(type, place === 'query')) {
      yield `${name} must be a string, number, boolean or enum, or in a query a list of them`;
    }
  }
}

function isReadable(type: Tsoa.Type, mayBeList: boolean): boolean {
  if (type.dataType === 'refAlias') return isReadable(type.type, mayBeList);
  if (type.dataType === 'array') return mayBeList && isReadable(type.elementType, false);
  if (type.dataType === 'union') return type.types.every(({ dataType }) => dataType === 'enum');
  return SCALARS.includes(type.dataType);
}

function refuse(faults: string[]) {
  if (faults.length > 0) throw new Error(faults.join('\n'));
}
