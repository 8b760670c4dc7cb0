export { korean } from "./korean";
export { default as java } from "./Main.java?raw";
export { default as cpp } from "./main.cpp?raw";
export { default as javascript } from "./main.js?raw";
export { default as python } from "./main.py?raw";
