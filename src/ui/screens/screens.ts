// One download for all four: they share most of their code, and compress better together.
export { AboutScreen } from './about';
export { CatalogueScreen } from './catalogue';
export { RulesScreen } from './rules';
export { SettingsScreen } from './settings';
