#!/usr/bin/env node
import { loadChunk } from './chunks';
import type * as Commands from './commands';

void (loadChunk('commands.js') as typeof Commands).runCommandLine();
