import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Schema } from '../json-schema/schema';

export type { Schema };

/** As much of OpenAPI 3.0 as Parlor reads or writes. */
export interface Spec {
  info: { title: string; version: string; description?: string };
  servers?: { url: string; description?: string }[];
  tags: { name: string }[];
  paths: Record<string, Record<string, OperationSpec>>;
  components: {
    schemas: Record<string, Schema>;
    responses: Record<string, ResponseSpec>;
  };
}

export interface OperationSpec {
  operationId: string;
  tags: string[];
  security: Record<string, string[]>[];
  parameters: ParameterSpec[];
  requestBody?: { required?: boolean; content: Record<string, BodySpec> };
  responses: Record<string, ResponseSpec>;
}

export interface ParameterSpec {
  name: string;
  in: 'path' | 'query' | 'header';
  description: string;
  required?: boolean;
  /** `false` for a list that is written with commas. */
  explode?: boolean;
  schema: Schema;
}

export interface ResponseSpec {
  $ref?: string;
  description?: string;
  headers?: Record<string, { description: string; schema: Schema }>;
  content?: Record<string, BodySpec>;
}

interface BodySpec {
  schema: Schema;
  example?: unknown;
  examples?: Record<string, { value: unknown }>;
}

const SPEC_FILE = join(__dirname, '../../openapi/openapi.json');

/** The OpenAPI document of this release. */
export const readSpec = (): Spec => JSON.parse(readFileSync(SPEC_FILE, 'utf8')) as Spec;

export const schemaName = (schema?: Schema): string | undefined => schema?.$ref?.split('/').pop();
