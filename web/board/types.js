/** @typedef {import("../bridge.js").MatchView} Match */

export {};
