package io.netty.handler.ssl;

import com.oracle.svm.core.annotate.Substitute;
import com.oracle.svm.core.annotate.TargetClass;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.SecureRandom;
import java.security.cert.X509Certificate;
import java.util.Map;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLException;
import javax.net.ssl.TrustManagerFactory;

/**
 * Quarkus keeps OpenSSL out of an image by replacing a method of Netty's. Our newer Netty calls an overload of it with one
 * more flag, which only OpenSSL reads, so that is sent to the replacement too. It stands in Netty's package to reach that
 * method, and goes when the pom's netty-bom does.
 */
@TargetClass(SslContext.class)
final class NoOpenSslInNativeImage {
    private NoOpenSslInNativeImage() {}

    @Substitute
    static SslContext newClientContextInternal(
            SslProvider provider,
            Provider jdk,
            X509Certificate[] trusted,
            TrustManagerFactory trust,
            X509Certificate[] chain,
            PrivateKey key,
            String password,
            KeyManagerFactory keys,
            Iterable<String> ciphers,
            CipherSuiteFilter filter,
            ApplicationProtocolConfig alpn,
            String[] protocols,
            long cacheSize,
            long timeout,
            boolean startTls,
            boolean ocsp,
            SecureRandom random,
            String storeType,
            String identification,
            Map.Entry<SslContextOption<?>, Object>[] options)
            throws SSLException {
        return SslContext.newClientContextInternal(
                provider,
                jdk,
                trusted,
                trust,
                chain,
                key,
                password,
                keys,
                ciphers,
                filter,
                alpn,
                protocols,
                cacheSize,
                timeout,
                ocsp,
                random,
                storeType,
                identification,
                options);
    }
}
