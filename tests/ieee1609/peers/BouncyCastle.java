// Bouncy Castle's side of live.py. Its arguments are one command, whose operands are files:
//
//   issue OUT ISSUER_KEY ISSUER|- SUBJECT_PUB [ENCRYPTION_PUB]
//   check CERT ISSUER
//   sign OUT KEY CERT certificate|digest PAYLOAD
//   verify MESSAGE CERT
//   encrypt OUT CERT PLAINTEXT ENCRYPTION_PUB
//   decrypt OUT KEY CERT MESSAGE
//
// Keys are DER. A signature that does not verify gives the exit status 3.

import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyFactory;
import java.security.MessageDigest;
import java.security.PrivateKey;
import java.security.Security;
import java.security.interfaces.ECPublicKey;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import java.util.List;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.DEROctetString;
import org.bouncycastle.its.*;
import org.bouncycastle.its.jcajce.*;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.bouncycastle.oer.OERInputStream;
import org.bouncycastle.oer.its.ieee1609dot2.*;
import org.bouncycastle.oer.its.ieee1609dot2.basetypes.*;
import org.bouncycastle.oer.its.template.ieee1609dot2.IEEE1609dot2;

public class BouncyCastle {
    static final long START = 694310405; // 2026-01-01

    static byte[] read(String path) throws Exception {
        return Files.readAllBytes(Path.of(path));
    }

    static PrivateKey privateKey(String path) throws Exception {
        return KeyFactory.getInstance("EC", "BC").generatePrivate(new PKCS8EncodedKeySpec(read(path)));
    }

    static ECPublicKey publicKey(String path) throws Exception {
        return (ECPublicKey)
            KeyFactory.getInstance("EC", "BC").generatePublic(new X509EncodedKeySpec(read(path)));
    }

    static ITSCertificate cert(String path) throws Exception {
        return new ITSCertificate(CertificateBase.getInstance(
            OERInputStream.parse(read(path), IEEE1609dot2.CertificateBase.build())));
    }

    static byte[] hash(ITSCertificate cert) throws Exception {
        var key = (PublicVerificationKey)
            cert.toASN1Structure().getToBeSigned().getVerifyKeyIndicator().getVerificationKeyIndicator();
        boolean large = key.getChoice() == PublicVerificationKey.ecdsaBrainpoolP384r1;
        return MessageDigest.getInstance(large ? "SHA-384" : "SHA-256").digest(cert.getCanonicalEncoding());
    }

    static byte[] id(ITSCertificate cert) throws Exception {
        byte[] hash = hash(cert);
        return Arrays.copyOfRange(hash, hash.length - 8, hash.length);
    }

    static JcaITSContentSigner signer(String key, String cert) throws Exception {
        var builder = new JcaITSContentSigner.Builder().setProvider("BC");
        return cert.equals("-") ? builder.build(privateKey(key)) : builder.build(privateKey(key), cert(cert));
    }

    static JcaITSContentVerifierProvider verifier(String cert) throws Exception {
        return new JcaITSContentVerifierProvider.Builder().setProvider("BC").build(cert(cert));
    }

    // Left to itself, Bouncy Castle signs uncompressed keys as they are, which the standard forbids.
    static EccCurvePoint compressed(ECPublicKey key) {
        byte[] point = ((org.bouncycastle.jce.interfaces.ECPublicKey) key).getQ().getEncoded(true);
        byte[] x = Arrays.copyOfRange(point, 1, point.length);
        if (x.length == 48)
            return new EccP384CurvePoint(point[0], new DEROctetString(x));
        return new EccP256CurvePoint(point[0], new DEROctetString(x));
    }

    static ITSPublicVerificationKey verificationKey(ECPublicKey key) {
        int curve = new JcaITSPublicVerificationKey.Builder().build(key).toASN1Structure().getChoice();
        return new ITSPublicVerificationKey(new PublicVerificationKey(curve, compressed(key)));
    }

    static ITSPublicEncryptionKey encryptionKey(ECPublicKey key) {
        int curve = new JceITSPublicEncryptionKey.Builder().build(key).toASN1Structure().getPublicKey().getChoice();
        return new ITSPublicEncryptionKey(
            new PublicEncryptionKey(SymmAlgorithm.aes128Ccm, new BasePublicEncryptionKey(curve, compressed(key))));
    }

    static byte[] issue(String[] a) throws Exception {
        var fields = new ToBeSignedCertificate.Builder()
            .setValidityPeriod(new ValidityPeriod(new Time32(START), Duration.hours(new UINT16(24))));
        var builder = new ITSExplicitCertificateBuilder(signer(a[2], a[3]), fields);
        builder.setAppPermissions(new PsidSsp(new Psid(32), null));
        builder.setCertIssuePermissions(new PsidGroupPermissions(
            SubjectPermissions.all(), new ASN1Integer(1), new ASN1Integer(-1), new EndEntityType(EndEntityType.app)));
        var name = CertificateId.name(new Hostname("Bouncy Castle"));
        return builder.build(name, verificationKey(publicKey(a[4])), a.length > 5 ? encryptionKey(publicKey(a[5])) : null)
            .getEncoded();
    }

    static byte[] sign(String[] a) throws Exception {
        var header = HeaderInfo.builder().setPsid(new Psid(32))
            .setGenerationTime(new Time64(new UINT64((START + 60) * 1000000))).createHeaderInfo();
        var builder = ETSISignedDataBuilder.builder(header).setUnsecuredData(read(a[5]));
        return (a[4].equals("digest")
            ? builder.build(signer(a[2], a[3]), new HashedId8(id(cert(a[3]))))
            : builder.build(signer(a[2], a[3]), List.of(cert(a[3])))).getEncoded();
    }

    static byte[] encrypt(String[] a) throws Exception {
        ITSCertificate cert = cert(a[2]);
        ECPublicKey key = publicKey(a[4]); // its wrapper cannot take the key that it reads from a certificate
        var builder = new ETSIEncryptedDataBuilder();
        builder.addRecipientInfoBuilder(new ETSIRecipientInfoBuilder(
            new JceETSIKeyWrapper.Builder(key, hash(cert)).setProvider("BC").build(), id(cert)));
        return builder.build(new JceETSIDataEncryptor.Builder().setProvider("BC").build(), read(a[3])).getEncoded();
    }

    static byte[] decrypt(String[] a) throws Exception {
        ITSCertificate cert = cert(a[3]);
        return new ETSIEncryptedData(read(a[4])).getRecipients().getMatches(new ETSIRecipientID(id(cert)))
            .iterator().next()
            .getContent(JcaETSIDataDecryptor.builder(privateKey(a[2]), hash(cert)).provider("BC").build());
    }

    public static void main(String[] a) throws Exception {
        Security.addProvider(new BouncyCastleProvider());
        switch (a[0]) {
            case "check" -> System.exit(cert(a[1]).isSignatureValid(verifier(a[2])) ? 0 : 3);
            case "verify" -> System.exit(new ETSISignedData(read(a[1])).signatureValid(verifier(a[2])) ? 0 : 3);
            case "issue" -> Files.write(Path.of(a[1]), issue(a));
            case "sign" -> Files.write(Path.of(a[1]), sign(a));
            case "encrypt" -> Files.write(Path.of(a[1]), encrypt(a));
            case "decrypt" -> Files.write(Path.of(a[1]), decrypt(a));
            default -> throw new IllegalArgumentException(a[0]);
        }
    }
}
