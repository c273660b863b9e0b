package dev.kugiri.demo;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kugiri.store.ModelException;
import java.io.IOException;
import java.util.Map;
import javax.servlet.Filter;
import javax.servlet.FilterChain;
import javax.servlet.ServletException;
import javax.servlet.ServletRequest;
import javax.servlet.ServletResponse;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;

/**
 * What the page's comparisons need beyond the shipped configset: the legend at {@code
 * /topics.json}, and the Kuromoji core. The first search of that core starts to fill it. Until it
 * is full, a search gets the status 202 and {@code {"indexing": {"done": N, "total": N}}}.
 */
record PageServices(TopicLegend legend, KuromojiOnDemand kuromoji) implements Filter {
  private static final String KUROMOJI = "/solr/" + KuromojiOnDemand.CORE + "/";
  private static final ObjectMapper JSON = new ObjectMapper();

  @Override
  public void doFilter(ServletRequest request, ServletResponse response, FilterChain chain)
      throws IOException, ServletException {
    String path = ((HttpServletRequest) request).getRequestURI();
    if (path.equals("/topics.json")) {
      sendLegend(response);
    } else if (path.equals(KUROMOJI + "select") && !kuromoji.isIndexed()) {
      send(response, HttpServletResponse.SC_ACCEPTED, Map.of("indexing", kuromoji.progress()));
    } else {
      if (path.startsWith(KUROMOJI)) {
        kuromoji.core();
      }
      chain.doFilter(request, response);
    }
  }

  /** A bad line in the label file is told as Solr tells its errors. */
  private void sendLegend(ServletResponse response) throws IOException {
    try {
      send(response, HttpServletResponse.SC_OK, legend.entries());
    } catch (ModelException e) {
      Map<String, String> error = Map.of("msg", String.valueOf(e.getMessage()));
      send(response, HttpServletResponse.SC_INTERNAL_SERVER_ERROR, Map.of("error", error));
    }
  }

  private static void send(ServletResponse response, int status, Object answer) throws IOException {
    ((HttpServletResponse) response).setStatus(status);
    response.setContentType("application/json");
    JSON.writeValue(response.getOutputStream(), answer);
  }
}
