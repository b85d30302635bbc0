import plain from '../../../generated/engine.wasm';
import { bytesOf } from '../base64.ts';

export const engineCode = (): Promise<BufferSource> => Promise.resolve(bytesOf(plain));
