package tauec.example;

import com.licel.jcardsim.base.Simulator;
import com.licel.jcardsim.utils.AIDUtil;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import javacard.framework.AID;
import javacard.framework.ISO7816;
import javax.smartcardio.CommandAPDU;
import javax.smartcardio.ResponseAPDU;

/** Exchanges messages between the applet, in jCardSim, and the tauec command. */
public final class Terminal {
    private static final int MIN_MESSAGE = 64, MAX_MESSAGE = 160, BLOCK = 8, TAG = 20;

    private final Simulator card = new Simulator();
    private final String program, curve, hostKey, cardKey;

    /** Arguments: the tauec command, curves.txt, and an empty folder for keys. */
    public static void main(String[] args) throws Exception {
        String curves = Files.readString(Path.of(args[1])).replaceAll("#.*", "").strip();

        for (String paragraph : curves.split("\\R{2,}")) {
            String[] domain = paragraph.split("\\s+");
            int count = new Terminal(args[0], domain, Path.of(args[2])).exchange();
            System.out.printf("%s: %d messages of %d to %d bytes each way%n", domain[0], count,
                              MIN_MESSAGE, MAX_MESSAGE);
        }
    }

    /** Installs the applet, and has each side make a key and tell it to the other. */
    private Terminal(String program, String[] domain, Path folder) throws Exception {
        this.program = program;
        curve = domain[0];
        hostKey = folder.resolve(curve + "-host.pem").toString();
        cardKey = folder.resolve(curve + "-card.pub").toString();

        AID aid = AIDUtil.create("F0746175656301");
        card.installApplet(aid, EciesApplet.class);
        card.selectApplet(aid);
        Files.write(Path.of(cardKey), answer(setUpCommand(domain)));

        tauec(new byte[0], "keygen", "--out", hostKey);
        byte[] point = tauec(new byte[0], "pubkey", "--key", hostKey, "--format", "raw");
        answer(command(EciesApplet.INS_SET_PEER, point));
    }

    private int exchange() throws Exception {
        Set<String> ephemeralKeys = new HashSet<>();

        for (int length = MIN_MESSAGE; length <= MAX_MESSAGE; length += BLOCK) {
            byte[] message = new byte[length];
            new SecureRandom().nextBytes(message);

            byte[] toCard = tauec(message, "encrypt", "--profile", "javacard", "--key", cardKey);
            check(Arrays.equals(message, answer(command(EciesApplet.INS_DECRYPT, toCard))),
                  "the card read another message");
            toCard[toCard.length - TAG - 1] ^= 1;
            int status = transmit(command(EciesApplet.INS_DECRYPT, toCard)).getSW();
            check(status == ISO7816.SW_WRONG_DATA, "the card accepted a changed cryptogram");

            byte[] fromCard = answer(command(EciesApplet.INS_ENCRYPT, message));
            byte[] read = tauec(fromCard, "decrypt", "--profile", "javacard", "--key", hostKey);
            check(Arrays.equals(message, read), "tauec read another message");
            byte[] u = Arrays.copyOf(fromCard, fromCard.length - length - TAG);
            check(ephemeralKeys.add(Arrays.toString(u)), "the card used an ephemeral key twice");
        }
        return ephemeralKeys.size();
    }

    private static CommandAPDU setUpCommand(String[] domain) {
        byte field = domain[1].equals("prime") ? EciesApplet.PRIME_FIELD : EciesApplet.BINARY_FIELD;
        ByteArrayOutputStream data = new ByteArrayOutputStream();

        for (String hex : Arrays.copyOfRange(domain, 3, domain.length)) {
            data.write(hex.length() / 2);
            data.writeBytes(HexFormat.of().parseHex(hex));
        }
        return new CommandAPDU(EciesApplet.CLA, EciesApplet.INS_SET_UP, field,
                               Integer.parseInt(domain[2]), data.toByteArray(), 256);
    }

    private static CommandAPDU command(byte instruction, byte[] data) {
        return new CommandAPDU(EciesApplet.CLA, instruction, 0, 0, data, 256);
    }

    private ResponseAPDU transmit(CommandAPDU command) {
        check(command.getNc() <= 255, "the command needs more than one short APDU");
        return new ResponseAPDU(card.transmitCommand(command.getBytes()));
    }

    private byte[] answer(CommandAPDU command) {
        ResponseAPDU response = transmit(command);

        check(response.getSW() == 0x9000, String.format("status %04X", response.getSW()));
        return response.getData();
    }

    private byte[] tauec(byte[] input, String... arguments)
        throws IOException, InterruptedException {
        List<String> line = new ArrayList<>(List.of(program));
        line.addAll(List.of(arguments));
        line.addAll(List.of("--curve", curve));

        Process process = new ProcessBuilder(line).start();
        try (OutputStream in = process.getOutputStream()) {
            in.write(input);
        }
        byte[] output = process.getInputStream().readAllBytes();
        check(process.waitFor() == 0, new String(process.getErrorStream().readAllBytes()));
        return output;
    }

    private void check(boolean condition, String fault) {
        if (!condition) {
            throw new IllegalStateException(curve + ": " + fault);
        }
    }
}
