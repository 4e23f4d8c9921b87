import sirv from 'sirv';

/**
 * Serves a build. Files under assets/ are named by their content and never change; the page, the
 * manifest and the service worker must be checked each time, or an update would go unseen.
 * @param {string} folder
 * @returns {import('node:http').RequestListener}
 */
export const staticFiles = (folder) =>
  sirv(folder, {
    // Looks files up on each request, so that a new build is served without a restart.
    dev: true,
    etag: true,
    setHeaders(response, path) {
      const isHashed = path.startsWith('/assets/');
      response.setHeader('Cache-Control', isHashed ? 'max-age=31536000, immutable' : 'no-cache');
      response.setHeader('X-Content-Type-Options', 'nosniff');
    },
  });
