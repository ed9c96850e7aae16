// Generates keys, signs, verifies and derives with Node.js, on the curve that is its argument.
const assert = require("node:assert");
const crypto = require("node:crypto");

const generate = () => crypto.generateKeyPairSync("ec", { namedCurve: process.argv[2] });
const derive = (own, peer) =>
  crypto.diffieHellman({ privateKey: own.privateKey, publicKey: peer.publicKey });

const alice = generate();
const bob = generate();
const signature = crypto.sign("sha384", "hello", alice.privateKey);
assert(crypto.verify("sha384", "hello", alice.publicKey, signature));
assert(!crypto.verify("sha384", "hello", bob.publicKey, signature));
assert.deepEqual(derive(alice, bob), derive(bob, alice));
