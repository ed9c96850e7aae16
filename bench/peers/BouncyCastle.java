import java.lang.management.ManagementFactory;
import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.StringJoiner;
import java.util.function.IntPredicate;
import org.bouncycastle.asn1.x9.ECNamedCurveTable;
import org.bouncycastle.asn1.x9.X9ECParameters;
import org.bouncycastle.crypto.AsymmetricCipherKeyPair;
import org.bouncycastle.crypto.agreement.ECDHBasicAgreement;
import org.bouncycastle.crypto.ec.CustomNamedCurves;
import org.bouncycastle.crypto.generators.ECKeyPairGenerator;
import org.bouncycastle.crypto.params.ECDomainParameters;
import org.bouncycastle.crypto.params.ECKeyGenerationParameters;
import org.bouncycastle.crypto.params.ParametersWithRandom;
import org.bouncycastle.crypto.signers.ECDSASigner;
import org.bouncycastle.jce.provider.BouncyCastleProvider;

/**
 * Times Bouncy Castle as tauec-peers times the others, and prints nanoseconds as JSON. It keeps the
 * tables that it builds for each public key, so verification and ECDH are seen at their best.
 *
 * <pre>java -cp bcprov.jar BouncyCastle.java SECONDS CURVE...</pre>
 */
public class BouncyCastle {
    static final int POOL = 16;
    static final int SLICES = 16;

    final SecureRandom random = new SecureRandom();
    final AsymmetricCipherKeyPair[] keys = new AsymmetricCipherKeyPair[POOL];
    final byte[][] digests = new byte[POOL][32];
    final BigInteger[][] signatures = new BigInteger[POOL][];
    final BigInteger[] shared = new BigInteger[POOL];

    BouncyCastle(String name) {
        X9ECParameters tuned = CustomNamedCurves.getByName(name);
        X9ECParameters curve = tuned != null ? tuned : ECNamedCurveTable.getByName(name);
        ECKeyPairGenerator generator = new ECKeyPairGenerator();

        generator.init(new ECKeyGenerationParameters(new ECDomainParameters(curve), random));
        for (int i = 0; i < POOL; i++) {
            keys[i] = generator.generateKeyPair();
            random.nextBytes(digests[i]);
            sign(i);
        }
        for (int i = 0; i < POOL; i++) {
            shared[i] = agree((i + 1) % POOL, i);
        }
    }

    /** The signatures are checked afterwards, when verification is timed. */
    boolean sign(int i) {
        ECDSASigner signer = new ECDSASigner();
        signer.init(true, new ParametersWithRandom(keys[i].getPrivate(), random));
        signatures[i] = signer.generateSignature(digests[i]);
        return true;
    }

    boolean verify(int i) {
        ECDSASigner verifier = new ECDSASigner();
        verifier.init(false, keys[i].getPublic());
        return verifier.verifySignature(digests[i], signatures[i][0], signatures[i][1]);
    }

    BigInteger agree(int own, int peer) {
        ECDHBasicAgreement agreement = new ECDHBasicAgreement();
        agreement.init(keys[own].getPrivate());
        return agreement.calculateAgreement(keys[peer].getPublic());
    }

    boolean ecdh(int i) {
        return agree(i, (i + 1) % POOL).equals(shared[i]);
    }

    static long now() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    }

    /** The best slice counts, so the early ones serve to warm the compiler up. */
    static long time(IntPredicate operation, double seconds) {
        long best = Long.MAX_VALUE;

        for (int slice = 0, i = 0; slice < SLICES; slice++) {
            long start = now(), calls = 0, elapsed;
            do {
                if (!operation.test(i++ % POOL)) {
                    throw new IllegalStateException("Bouncy Castle gave a wrong result");
                }
                calls++;
                elapsed = now() - start;
            } while (elapsed < seconds * 1e9 / SLICES);
            best = Math.min(best, elapsed / calls);
        }
        return best;
    }

    public static void main(String[] args) {
        double seconds = Double.parseDouble(args[0]);
        StringJoiner curves = new StringJoiner(",\n");

        for (int a = 1; a < args.length; a++) {
            BouncyCastle pool = new BouncyCastle(args[a]);
            curves.add(String.format("\"%s\": {\"sign\": %s, \"verify-returning\": %s, \"ecdh\": %s}",
                    args[a], time(pool::sign, seconds), time(pool::verify, seconds),
                    time(pool::ecdh, seconds)));
        }
        System.out.printf("{\"version\": \"%s\", \"curves\": {%n%s}}%n",
                new BouncyCastleProvider().getVersionStr(), curves);
    }
}
