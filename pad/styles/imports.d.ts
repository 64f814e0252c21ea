// The build turns an imported style sheet into code that applies it.
declare module "*.css";
