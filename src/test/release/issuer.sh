# Sourced by record.sh. Serves an OpenID Connect issuer on loopback at $issuer, and gives access_token SUBJECT.
issuer_files=$(mktemp -d)
mkdir -p "$issuer_files/site/.well-known"
openssl genrsa -out "$issuer_files/key.pem" 2048 2>/dev/null
python3 -u -m http.server --bind 127.0.0.1 --directory "$issuer_files/site" 0 >"$issuer_files/log" 2>&1 &
issuer_process=$!
until issuer=$(grep -o 'http://127.0.0.1:[0-9]*' "$issuer_files/log"); do kill -0 $issuer_process; sleep 1; done

base64url() { basenc --base64url --wrap=0 | tr -d =; }
modulus=$(openssl rsa -in "$issuer_files/key.pem" -noout -modulus | cut -d = -f 2 | basenc --base16 --decode | base64url)
jq --null-input --arg n "$modulus" '{keys: [{kty: "RSA", kid: "only", alg: "RS256", use: "sig", e: "AQAB", $n}]}' \
  >"$issuer_files/site/keys"
jq --null-input --arg issuer "$issuer" '{$issuer, jwks_uri: "\($issuer)/keys"}' \
  >"$issuer_files/site/.well-known/openid-configuration"

access_token() {
  local signed
  signed=$(printf '{"alg": "RS256", "kid": "only"}' | base64url).$(jq --null-input --join-output --arg iss "$issuer" \
    --arg sub "$1" '(now | floor) as $iat | {$iss, $sub, aud: "ninesix", $iat, exp: ($iat + 3600)}' | base64url)
  echo "$signed.$(printf %s "$signed" | openssl dgst -sha256 -sign "$issuer_files/key.pem" | base64url)"
}
