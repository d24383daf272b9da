// Takes the pictures in docs/images again, from the built product on fresh demo data.
import { run, setUp } from './set-up.mjs';

setUp();
run('npx playwright test --config admin-ui/e2e/screenshots');
