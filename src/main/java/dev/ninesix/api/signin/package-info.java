/**
 * Finds the player who sends a request.
 * The bearer token is either one that this service issued or one from the operator's OpenID Connect issuer.
 */
@NullMarked
package dev.ninesix.api.signin;

import org.jspecify.annotations.NullMarked;
