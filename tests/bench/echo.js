// Answers a JSON body with itself: `node echo.js express`, or `node echo.js http` for the ceiling.
const http = require('node:http');
const express = require('express');

function bare(request, response) {
  let body = '';
  request.on('data', (chunk) => (body += chunk));
  request.on('end', () => {
    response.setHeader('Content-Type', 'application/json');
    response.end(JSON.stringify(JSON.parse(body)));
  });
}

const app = express().post('/', express.json(), (request, response) => response.json(request.body));
const server = http.createServer({ keepAliveTimeout: 0 }, process.argv[2] === 'http' ? bare : app);
server.listen(0, '127.0.0.1', () => console.error(`http://127.0.0.1:${server.address().port}`));
