# shellcheck shell=sh
# Writes the seeds of keys.c into the current folder, once for each reader.
{
    tauec keygen --curve sect163k1 --out pkcs8 --pub-out spki
    tauec pubkey --key spki --format raw --encoding hex --out point
    tauec pubkey --key spki --format der --encoding base64 --out base64
    tauec cert request --curve sect163k1 --secret secret --out request
    tauec cert issue --ca-key pkcs8 --request request --id 'Zoë' --out response
    tauec cert accept --ca spki --secret secret --response response --key-out key --out cert
    sed '1d;$d' cert | base64 -d >cert-der
    openssl ec -in key -outform DER -out sec1
    openssl ec -in key -outform DER -param_enc explicit -out explicit
    openssl ec -in key -aes128 -passout pass:fuzz -out encrypted
    openssl req -new -x509 -subj /CN=fuzz -key key -outform DER -out x509
} 2>../keys.log
iconv -t UTF-16 pkcs8 >utf16
printf '0x%041d' 7 >scalar
for seed in *; do
    for reader in s p c; do
        { cat "$seed" && printf %s "$reader"; } >"$seed.$reader"
    done
    rm "$seed"
done
