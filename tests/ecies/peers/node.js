// eth-crypto and eciesjs as peers. live.py describes the requests. The variant is eth-crypto, or
// for eciesjs the form of U as sent and then that of the points in the KDF.
const ethCrypto = require("eth-crypto");
const eciesjs = require("eciesjs");

// eth-crypto decrypts to a string, so its messages must be text.
async function runEthCrypto(verb, key, data) {
  if (verb === "encrypt")
    return ethCrypto.cipher.stringify(await ethCrypto.encryptWithPublicKey(key.slice(2), data));
  const text = await ethCrypto.decryptWithPrivateKey(key, data.toString("hex"));
  return Buffer.from(text).toString("hex");
}

function runEciesjs(verb, key, data, variant) {
  const [sent, hashed] = variant.split(",");
  eciesjs.ECIES_CONFIG.isEphemeralKeyCompressed = sent === "compressed";
  eciesjs.ECIES_CONFIG.isHkdfKeyCompressed = hashed === "compressed";
  return Buffer.from(eciesjs[verb](key, data)).toString("hex");
}

(async () => {
  for await (const line of require("readline").createInterface({ input: process.stdin })) {
    const [verb, variant, , key, , , , data] = line.split(" ");
    const run = variant === "eth-crypto" ? runEthCrypto : runEciesjs;
    console.log(await run(verb, key.slice(1), Buffer.from(data.slice(1), "hex"), variant));
  }
})();
