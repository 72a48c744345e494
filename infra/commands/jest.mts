export { runJest as default } from '../checks/programs.mts';
