#!/usr/bin/env node
// Kept apart because the bundler moves the imports of a glob above a first line like this one.
import "./main.ts";
