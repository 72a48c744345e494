import { isRead, parseMarks, withoutSettled, withRead } from './read-marks';

const [tea, salt] = [{ id: 'tea' }, { id: 'salt' }];

test('a mark belongs to one feed', () => {
  const marks = withRead({}, '/a', [tea]);
  expect([isRead(marks, '/a', tea), isRead(marks, '/a', salt), isRead(marks, '/b', tea)]).toEqual([
    true,
    false,
    false,
  ]);
});

test('a matter that was settled and comes back is unread again', () => {
  const marks = withRead({}, '/a', [tea, salt]);
  expect(withoutSettled(marks, '/a', [salt, tea])).toBe(marks);
  expect(withoutSettled(marks, '/a', [salt])).toEqual({ '/a': ['salt'] });
});

test.each([null, '', 'null', '{', '7', '{"/a": 1}'])(
  'unusable storage (%s) means nothing is read',
  (stored) => {
    expect(parseMarks(stored)).toEqual({});
  },
);
