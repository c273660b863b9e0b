package dev.kugiri.demo;

import java.io.IOException;
import java.util.Set;
import java.util.regex.Pattern;
import javax.servlet.FilterChain;
import javax.servlet.ServletException;
import javax.servlet.http.HttpFilter;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;

/**
 * Keeps other sites' pages away from a Solr that has no passwords.
 *
 * <p>Listening on loopback is not enough, as the user's own browser will carry any page's requests
 * there. Solr changes state on GET too, so the method says nothing; only a request's sender does.
 */
final class LocalOnlyFilter extends HttpFilter {
  private static final long serialVersionUID = 1;

  /** Any port, since a tunnel may forward another one to ours. */
  private static final Pattern LOOPBACK =
      Pattern.compile("(127\\.0\\.0\\.1|localhost|\\[::1])(:\\d+)?", Pattern.CASE_INSENSITIVE);

  /** Fetch Metadata's names for our own page, and for an address that the user typed. */
  private static final Set<String> OWN_SENDERS = Set.of("same-origin", "none");

  private static final Set<String> PAGES = Set.of("/", "/report.html");

  @Override
  protected void doFilter(
      HttpServletRequest request, HttpServletResponse response, FilterChain chain)
      throws IOException, ServletException {
    response.setHeader("X-Content-Type-Options", "nosniff");
    response.setHeader("X-Frame-Options", "DENY");
    response.setHeader("Referrer-Policy", "same-origin");
    String host = request.getHeader("Host");
    if (host == null || !LOOPBACK.matcher(host).matches()) {
      // A name that its owner has pointed at 127.0.0.1 would make that owner's pages same-origin.
      refuse(response, "The demo answers only at 127.0.0.1 or localhost.");
    } else if (isFromAnotherSite(request, "http://" + host) && !isLinkToPage(request)) {
      refuse(response, "The demo does not answer other sites' pages.");
    } else {
      chain.doFilter(request, response);
    }
  }

  /** A program such as curl sends none of these headers. Older browsers send only the last two. */
  private static boolean isFromAnotherSite(HttpServletRequest request, String ownOrigin) {
    String site = request.getHeader("Sec-Fetch-Site");
    String origin = request.getHeader("Origin");
    String referrer = request.getHeader("Referer");
    return (site != null && !OWN_SENDERS.contains(site))
        || (origin != null && !origin.equalsIgnoreCase(ownOrigin))
        || (referrer != null && !referrer.startsWith(ownOrigin + "/"));
  }

  /** The pages only read, and the site that links to one cannot see it. */
  private static boolean isLinkToPage(HttpServletRequest request) {
    return request.getMethod().equals("GET") && PAGES.contains(request.getRequestURI());
  }

  private static void refuse(HttpServletResponse response, String reason) throws IOException {
    response.setStatus(HttpServletResponse.SC_FORBIDDEN);
    response.setContentType("text/plain");
    response.getWriter().println(reason);
  }
}
