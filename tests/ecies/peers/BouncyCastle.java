import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.math.BigInteger;
import java.security.KeyFactory;
import java.security.Provider;
import javax.crypto.Cipher;
import org.bouncycastle.jcajce.spec.IESKEMParameterSpec;
import org.bouncycastle.jce.ECNamedCurveTable;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.bouncycastle.jce.spec.ECParameterSpec;
import org.bouncycastle.jce.spec.ECPrivateKeySpec;
import org.bouncycastle.jce.spec.ECPublicKeySpec;
import org.bouncycastle.jce.spec.IESParameterSpec;
import org.bouncycastle.util.encoders.Hex;

/** Bouncy Castle as a peer. live.py describes the requests. */
public final class BouncyCastle {
    private static final Provider PROVIDER = new BouncyCastleProvider();

    public static void main(String[] args) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));

        for (String line; (line = in.readLine()) != null;) {
            System.out.println(Hex.toHexString(answer(line.split(" "))));
        }
    }

    private static byte[] bytes(String word) {
        return Hex.decode(word.substring(1));
    }

    /** A variant is the cipher's name, the bits of the MAC's key and the point's form. */
    private static byte[] answer(String[] request) throws Exception {
        String[] variant = request[1].split(",");
        boolean compressed = variant[2].equals("compressed");
        ECParameterSpec curve = ECNamedCurveTable.getParameterSpec(request[2]);
        byte[] key = bytes(request[3]), kdfInfo = bytes(request[4]), macInfo = bytes(request[5]);
        byte[] iv = bytes(request[6]), data = bytes(request[7]);

        if (iv.length == 0) {
            iv = variant[0].endsWith("CBC") ? new byte[16] : null;
        }
        var parameters = variant[0].startsWith("ETSI")
            ? new IESKEMParameterSpec(kdfInfo, compressed)
            : new IESParameterSpec(kdfInfo, macInfo, Integer.parseInt(variant[1]), 128, iv,
                                   compressed);
        KeyFactory keys = KeyFactory.getInstance("EC", PROVIDER);
        Cipher cipher = Cipher.getInstance(variant[0], PROVIDER);

        if (request[0].equals("encrypt")) {
            var spec = new ECPublicKeySpec(curve.getCurve().decodePoint(key), curve);
            cipher.init(Cipher.ENCRYPT_MODE, keys.generatePublic(spec), parameters);
        } else {
            var spec = new ECPrivateKeySpec(new BigInteger(1, key), curve);
            cipher.init(Cipher.DECRYPT_MODE, keys.generatePrivate(spec), parameters);
        }
        return cipher.doFinal(data);
    }
}
