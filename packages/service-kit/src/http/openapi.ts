import {
  admitsApiKeys,
  describeRequirement,
  FILE_CONTENT_TYPE,
  FileBytes,
  FORM_CONTENT_TYPE,
  pathOf,
  Problem,
  type Route,
} from '@ta/contracts';
import * as z from 'zod';

type Json = Record<string, unknown>;

export interface ApiDescription {
  paths: Record<string, Json>;
  schemas: Json;
}

const header = (name: string, description: string): Json => ({
  name,
  in: 'header',
  description,
  schema: { type: 'string' },
});

/** The OpenAPI 3.1 paths and named schemas of the routes that the gateway can reach. */
export function describeRoutes(routes: readonly Route[]): ApiDescription {
  const api: ApiDescription = { paths: {}, schemas: {} };

  function schemaOf(schema: z.ZodType, io: 'input' | 'output'): Json {
    // Wrapped, so that a named schema becomes a reference even at the top.
    const generated = JSON.stringify(
      z.toJSONSchema(z.object({ value: schema }), { io, unrepresentable: 'any' }),
    );
    const { properties, $defs } = JSON.parse(generated.replaceAll('#/$defs/', '#/components/schemas/')) as {
      properties: { value: Json };
      $defs?: Json;
    };
    Object.assign(api.schemas, $defs);
    return properties.value;
  }

  function contentOf(schema: z.ZodType, io: 'input' | 'output'): Json {
    if (schema !== FileBytes) return { 'application/json': { schema: schemaOf(schema, io) } };
    return { [io === 'input' ? FILE_CONTENT_TYPE : '*/*']: { schema: { type: 'string', format: 'binary' } } };
  }

  function parametersOf(schema: z.ZodObject | undefined, place: 'path' | 'query'): Json[] {
    return Object.entries<z.ZodType>(schema?.shape ?? {}).map(([name, parameter]) => ({
      name,
      in: place,
      required: !parameter.safeParse(undefined).success,
      schema: schemaOf(parameter, 'input'),
    }));
  }

  for (const route of routes) {
    const { access } = route;
    if (access === 'internal') continue;
    const headers = [
      header('X-Company-Id', "One of the caller's companies; their default one if left out"),
      ...(route.method === 'POST'
        ? [header('Idempotency-Key', 'A repeat with the same key gets the first reply and changes nothing')]
        : []),
    ];
    const path = (api.paths[pathOf(route).replace(/:(\w+)/g, '{$1}')] ??= {});
    path[route.method.toLowerCase()] = {
      operationId: `${route.service}.${route.name}`,
      tags: [route.service],
      summary: route.summary,
      ...(access === 'public'
        ? { security: [] }
        : { description: `Requires ${describeRequirement(access)}.` }),
      ...(access !== 'public' && !admitsApiKeys(route) && { security: [{ session: [] }] }),
      parameters: [
        ...parametersOf(route.params, 'path'),
        ...parametersOf(route.query, 'query'),
        ...(access === 'public' ? [] : headers),
      ],
      requestBody: route.body && {
        required: true,
        content: route.multipart
          ? { [FORM_CONTENT_TYPE]: { schema: schemaOf(route.body, 'input') } }
          : contentOf(route.body, 'input'),
      },
      responses: {
        [route.status ?? 200]: {
          description: 'Done',
          content: contentOf(route.reply, 'output'),
        },
        default: {
          description: 'Refused',
          content: { 'application/problem+json': { schema: schemaOf(Problem, 'output') } },
        },
      },
    };
  }
  return api;
}
