package tauec.example;

import javacard.framework.APDU;
import javacard.framework.Applet;
import javacard.framework.ISO7816;
import javacard.framework.ISOException;
import javacard.framework.JCSystem;
import javacard.framework.Util;
import javacard.security.CryptoException;
import javacard.security.DESKey;
import javacard.security.ECKey;
import javacard.security.ECPrivateKey;
import javacard.security.ECPublicKey;
import javacard.security.HMACKey;
import javacard.security.KeyAgreement;
import javacard.security.KeyBuilder;
import javacard.security.KeyPair;
import javacard.security.MessageDigest;
import javacard.security.PrivateKey;
import javacard.security.Signature;
import javacardx.crypto.Cipher;

/** ECIES in tauec's javacard profile, one APDU a message. README.md lists the commands. */
public final class EciesApplet extends Applet {
    static final byte CLA = (byte) 0x80;
    static final byte INS_SET_UP = 0x10, INS_SET_PEER = 0x12;
    static final byte INS_ENCRYPT = 0x20, INS_DECRYPT = 0x22;
    static final byte PRIME_FIELD = 0, BINARY_FIELD = 1;

    private static final short ZERO = 0;
    private static final short MAX_MESSAGE = 160, MAX_POINT = 51, BLOCK = 8;
    private static final short HASH = 20, COUNTER = 4, CIPHER_KEY = 16;

    /** The work area holds SHA-1(x) and the KDF's counter, then two blocks of its output. */
    private static final short KEYS = HASH + COUNTER;
    private final byte[] work = transientBytes((short) (KEYS + 2 * HASH));
    private final byte[] data = transientBytes((short) 255);
    private final byte[] peer = new byte[MAX_POINT];

    private final KeyAgreement agreement =
        KeyAgreement.getInstance(KeyAgreement.ALG_EC_SVDP_DH, false);
    private final MessageDigest sha1 = MessageDigest.getInstance(MessageDigest.ALG_SHA, false);
    private final Cipher cipher = Cipher.getInstance(Cipher.ALG_DES_CBC_NOPAD, false);
    private final Signature hmac = Signature.getInstance(Signature.ALG_HMAC_SHA1, false);
    private final DESKey cipherKey = (DESKey) KeyBuilder.buildKey(
        KeyBuilder.TYPE_DES_TRANSIENT_DESELECT, KeyBuilder.LENGTH_DES3_2KEY, false);
    private final HMACKey macKey = (HMACKey) KeyBuilder.buildKey(
        KeyBuilder.TYPE_HMAC_TRANSIENT_DESELECT, KeyBuilder.LENGTH_HMAC_SHA_1_BLOCK_64, false);

    private KeyPair own, ephemeral;
    private short pointLength; // 0 until the card is set up

    public static void install(byte[] parameters, short offset, byte length) {
        new EciesApplet().register();
    }

    private static byte[] transientBytes(short length) {
        return JCSystem.makeTransientByteArray(length, JCSystem.CLEAR_ON_DESELECT);
    }

    private static void require(boolean condition, short status) {
        if (!condition) {
            ISOException.throwIt(status);
        }
    }

    public void process(APDU apdu) {
        if (selectingApplet()) {
            return;
        }
        byte[] buffer = apdu.getBuffer();
        byte instruction = buffer[ISO7816.OFFSET_INS];

        require(buffer[ISO7816.OFFSET_CLA] == CLA, ISO7816.SW_CLA_NOT_SUPPORTED);
        require((pointLength == 0) == (instruction == INS_SET_UP),
                ISO7816.SW_CONDITIONS_NOT_SATISFIED);
        short length = receive(apdu);
        try {
            switch (instruction) {
            case INS_SET_UP:
                length = setUp(buffer[ISO7816.OFFSET_P1], unsigned(buffer[ISO7816.OFFSET_P2]));
                break;
            case INS_SET_PEER:
                require(length == pointLength, ISO7816.SW_WRONG_LENGTH);
                Util.arrayCopy(data, ZERO, peer, ZERO, length);
                return;
            case INS_ENCRYPT:
                length = encrypt(length);
                break;
            case INS_DECRYPT:
                length = decrypt(length);
                break;
            default:
                ISOException.throwIt(ISO7816.SW_INS_NOT_SUPPORTED);
            }
        } catch (CryptoException e) {
            ISOException.throwIt(ISO7816.SW_WRONG_DATA);
        } finally {
            Util.arrayFillNonAtomic(work, ZERO, (short) work.length, (byte) 0);
            cipherKey.clearKey();
            macKey.clearKey();
        }
        apdu.setOutgoing();
        apdu.setOutgoingLength(length);
        apdu.sendBytesLong(data, ZERO, length);
    }

    private static short unsigned(byte value) {
        return (short) (value & 0xff);
    }

    /** Gathers the command's data, which may not fit the APDU buffer at once. */
    private short receive(APDU apdu) {
        short length = 0;

        for (short count = apdu.setIncomingAndReceive(); count > 0;
             count = apdu.receiveBytes(ISO7816.OFFSET_CDATA)) {
            length = Util.arrayCopyNonAtomic(apdu.getBuffer(), ISO7816.OFFSET_CDATA, data, length,
                                             count);
        }
        return length;
    }

    // Each command reads its input from `data`, leaves its answer there, and returns the length.

    private short setUp(byte field, short bits) {
        own = newKeyPair(field, bits);
        ephemeral = newKeyPair(field, bits);
        pointLength = generate(own);
        return pointLength;
    }

    private short encrypt(short length) {
        requireMessageLength(length);
        require(peer[0] != 0, ISO7816.SW_CONDITIONS_NOT_SATISFIED);
        Util.arrayCopyNonAtomic(data, ZERO, data, pointLength, length);
        generate(ephemeral);
        deriveKeys(ephemeral.getPrivate(), peer);
        cipher.init(cipherKey, Cipher.MODE_ENCRYPT);
        cipher.doFinal(data, pointLength, length, data, pointLength);

        short end = (short) (pointLength + length);
        hmac.init(macKey, Signature.MODE_SIGN);
        return (short) (end + hmac.sign(data, pointLength, length, data, end));
    }

    private short decrypt(short cryptogramLength) {
        short end = (short) (cryptogramLength - HASH), length = (short) (end - pointLength);

        requireMessageLength(length);
        deriveKeys(own.getPrivate(), data);
        hmac.init(macKey, Signature.MODE_VERIFY);
        require(hmac.verify(data, pointLength, length, data, end, HASH), ISO7816.SW_WRONG_DATA);
        cipher.init(cipherKey, Cipher.MODE_DECRYPT);
        cipher.doFinal(data, pointLength, length, data, pointLength);
        return Util.arrayCopyNonAtomic(data, pointLength, data, ZERO, length);
    }

    private static void requireMessageLength(short length) {
        require(length > 0 && length <= MAX_MESSAGE && length % BLOCK == 0,
                ISO7816.SW_WRONG_LENGTH);
    }

    /** KDF1-SHA-1 of what the card's key agreement returns, which is SHA-1(x). */
    private void deriveKeys(PrivateKey key, byte[] point) {
        agreement.init(key);
        agreement.generateSecret(point, ZERO, pointLength, work, ZERO);
        Util.arrayFillNonAtomic(work, HASH, COUNTER, (byte) 0);
        for (byte counter = 0; counter < 2; counter++) {
            work[KEYS - 1] = counter;
            sha1.doFinal(work, ZERO, KEYS, work, (short) (KEYS + counter * HASH));
        }
        cipherKey.setKey(work, KEYS);
        macKey.setKey(work, (short) (KEYS + CIPHER_KEY), HASH);
    }

    /** Makes new keys, and writes the public one at the start of `data`. */
    private short generate(KeyPair pair) {
        pair.genKeyPair();
        storeAtFullLength((ECPrivateKey) pair.getPrivate());
        return ((ECPublicKey) pair.getPublic()).getW(data, ZERO);
    }

    /** Only for jCardSim, which misreads a private key that is shorter than the one before. */
    private void storeAtFullLength(ECPrivateKey key) {
        short full = key.getR(work, ZERO), length = key.getS(work, full);

        Util.arrayFillNonAtomic(work, ZERO, full, (byte) 0);
        key.setS(work, length, full);
    }

    private KeyPair newKeyPair(byte field, short bits) {
        byte algorithm = field == PRIME_FIELD ? KeyPair.ALG_EC_FP : KeyPair.ALG_EC_F2M;
        KeyPair pair = new KeyPair(algorithm, bits);

        setCurve((ECKey) pair.getPublic(), field);
        setCurve((ECKey) pair.getPrivate(), field);
        return pair;
    }

    /** Reads the field, a, b, G, the order and the cofactor, each after a byte with its length. */
    private void setCurve(ECKey key, byte field) {
        short at = 1;

        if (field == PRIME_FIELD) {
            key.setFieldFP(data, at, data[0]);
        } else if (data[0] == 1) {
            key.setFieldF2M(unsigned(data[1]));
        } else {
            key.setFieldF2M(unsigned(data[1]), unsigned(data[2]), unsigned(data[3]));
        }
        key.setA(data, at = next(at), lengthOf(at));
        key.setB(data, at = next(at), lengthOf(at));
        key.setG(data, at = next(at), lengthOf(at));
        key.setR(data, at = next(at), lengthOf(at));
        key.setK(unsigned(data[next(at)]));
    }

    private short lengthOf(short item) {
        return unsigned(data[(short) (item - 1)]);
    }

    private short next(short item) {
        return (short) (item + lengthOf(item) + 1);
    }
}
